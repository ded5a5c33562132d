"""One path for every move, plus deadlines and computer turns."""
