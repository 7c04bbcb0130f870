"""What each command does: the only code that joins the stages, or knows both games."""
