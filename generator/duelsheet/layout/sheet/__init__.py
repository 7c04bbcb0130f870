"""The record sheet."""
