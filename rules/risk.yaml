risk:
  weights: { critical: 0.5, high: 0.2, medium: 0.03, low: 0.003 }
  blast_radius: { code: machine, secrets: account, config: shared, packages: machine, instructions: machine }
