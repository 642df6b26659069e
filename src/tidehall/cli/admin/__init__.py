"""`tidehall admin`: the operator's commands. They work beside a running house."""
