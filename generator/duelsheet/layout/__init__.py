"""Where everything goes on the paper."""
