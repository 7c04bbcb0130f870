"""The large layout: the record sheet at 11 pt, for a beginner or older eyes."""
