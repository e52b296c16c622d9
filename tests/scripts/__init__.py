"""Development scripts: they generate committed files, or are steps of .ci/run."""
