"""Reads the filled cells of .xlsx and .ods files. It runs no formula.

The libraries for this lay a sheet out as a grid, so one far-off cell costs hundreds of MiB, or they do not say which
cells are hidden, merged or without a value.
"""
