"""What any feature runs on: the clock, jobs, worker processes and other processes."""
