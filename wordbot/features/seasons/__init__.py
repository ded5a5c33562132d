"""Monthly seasons: the table, the post that crowns its champion, and their role."""
