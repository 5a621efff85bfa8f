"""What can reach what. The checks above ask these modules, which hold none themselves."""
