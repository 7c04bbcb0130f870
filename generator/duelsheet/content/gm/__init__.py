"""What the GM's pages say."""
