"""What every layer may use: settings, logs, metrics, text, time, money and schema fields."""
