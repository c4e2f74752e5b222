"""What project.yml runs. None of it is installed with the package."""
