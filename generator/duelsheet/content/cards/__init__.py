"""What the lookup cards say. They serve every vehicle, so only the rules go into them."""
