"""Other people's games in a page: links, hand-ins, the course's judge and the teacher's table."""
