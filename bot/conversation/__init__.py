"""A thread as a conversation: what each message does to the case, and what to say back."""
