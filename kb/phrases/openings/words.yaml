past: [last week, yesterday]
