# torchbridge journey -f examples/journey.yaml
title: Three bridges
people:
  - {name: A, speed: 100}
  - {name: B, speed: 50}
  - {name: C, speed: 20}
  - {name: D, speed: 10}
bridges:
  - length: 100
  - length: 250
    people: [{name: E, speed: 2.5}] # who joins here
  - length: 150
    people: [{name: F, speed: 25}, {name: G, speed: 15}]
