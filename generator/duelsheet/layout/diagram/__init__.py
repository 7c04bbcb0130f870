"""Vehicles drawn from above."""

from duelsheet.layout.diagram.damage import Diagram

__all__ = ["Diagram"]
