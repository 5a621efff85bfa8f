"""Who is asking, who else can see the answer, and so what it may hold."""
