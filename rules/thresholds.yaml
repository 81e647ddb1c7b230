thresholds:
  critical_fan_in: 3
  critical_betweenness: 0.1
  high_risk_fan_in: 5
  high_risk_betweenness: 0.2
