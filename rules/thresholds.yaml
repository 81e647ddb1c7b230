thresholds:
  critical_fan_in: 3
  critical_betweenness: 0.1
  high_risk_fan_in: 5
  high_risk_betweenness: 0.2

  max_file_lines: 500
  max_public_symbols: 20

  max_cyclomatic: 10
  min_maintainability: 19
  max_halstead_effort: 50000
  max_halstead_difficulty: 30
  max_halstead_bugs: 0.4
  max_type_depth: 2
  max_type_length: 60

  max_class_lines: 300
  max_class_methods: 20
  max_function_lines: 50
  max_nesting: 4
  min_magic_number: 10
  min_commented_lines: 5
  min_commented_share: 0.8
  max_todos: 5
  min_duplicate_lines: 10
  min_duplicate_similarity: 0.92
