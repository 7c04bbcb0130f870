"""The lookup cards, as records. They have the rules that this fight can bring."""
