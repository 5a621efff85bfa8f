"""A team's own rules, taught in Slack."""
