"""The rules: pure functions that turn a typed character into a sheet."""
