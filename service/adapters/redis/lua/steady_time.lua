-- client.py puts this file in front of each script that calls it.
-- Steady time is the server's own, plus every step backwards that it has been seen to take. So it never runs
-- backwards, and leases and players' clocks keep their lengths when the server's clock is put right.
-- Returns the steady time, that of the last heartbeat, that of the last outage's end, and the server's own time.
local function steady_time(heartbeat)
  local time, kept = redis.call('TIME'), redis.call('HMGET', heartbeat, 'last', 'resumed', 'offset')
  local own, last = time[1] * 1000 + math.floor(time[2] / 1000), tonumber(kept[1]) or 0
  return math.max(own + (tonumber(kept[3]) or 0), last), last, tonumber(kept[2]) or 0, own
end
