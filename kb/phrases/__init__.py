"""How people put things, as labelled examples from which small classifiers are fitted.

Each folder is one classifier. Its `words.yaml` names classes of words that mean alike, and every
other file maps a label to its examples.
"""
