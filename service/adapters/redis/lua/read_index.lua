#!lua flags=no-writes
-- Reads ranges of an index, and its checkpoint: the stream version that it covers, or a balance index's revision.
--
-- KEYS: 1 the index
-- ARGV: in threes, the start and the end of a range as ZRANGE takes them, and how many entries at most.
--       A negative number reads backwards.
-- Returns the checkpoint, and then each range's entries.
local found = {redis.call('ZRANGE', KEYS[1], '[~', '+', 'BYLEX')[1] or '~0'}
for i = 1, #ARGV, 3 do
  local low, high, limit = ARGV[i], ARGV[i + 1], tonumber(ARGV[i + 2])
  if limit < 0 then
    found[#found + 1] = redis.call('ZREVRANGEBYLEX', KEYS[1], high, low, 'LIMIT', 0, -limit)
  else
    found[#found + 1] = redis.call('ZRANGEBYLEX', KEYS[1], low, high, 'LIMIT', 0, limit)
  end
end
return found
