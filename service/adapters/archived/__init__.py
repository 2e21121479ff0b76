"""Redis with the archive behind it, so that no feature knows where a table is.

A table only ever goes from Redis to the archive, and is in both for a moment. So each read asks Redis first.
"""
