"""Reading what is there: environments, dependency files, project code and the host."""
