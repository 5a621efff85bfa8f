"""What a person says in a message, apart from what they paste."""
