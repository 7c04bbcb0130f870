"""A record sheet's pictures, and where its sections go."""
