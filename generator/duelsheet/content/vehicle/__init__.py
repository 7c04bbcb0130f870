"""One vehicle's answers for this fight, as records."""
