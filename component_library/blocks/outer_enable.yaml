# Another rail's open-drain power-good pin holds this one off. It stands in for whatever else the IC has on its enable pin.
title: Enable
source: House rule
when: stated.enable_supply_max
holds:
  ENABLE_SUPPLY: [enable_supply_max, ICGND]
parts:
  r_enable_pull_up: {kind: resistor, sets: enable, label: Enable pull-up, nets: [ENABLE_SUPPLY, EN]}
  r_enable_shunt:
    {kind: resistor, sets: enable, label: Lower enable resistor, when: enable_supply_max > 3.6, value: 10 kΩ, nets: [EN, ICGND]}
steps:
  - equation: r_enable_pull_up = 10e3
    when: enable_supply_max <= 3.6
    unit: Ω
    means: Enable pull-up, low enough that a pull-down inside the IC matters little
  - equation: r_enable_pull_up = e24_up(r_enable_shunt * max(enable_supply_max / 5 - 1, enable_supply_min / 3 - 1, 0.1))
    unit: Ω
    means: Upper enable resistor, which gives the pin 3 V at the lowest supply, or else 5 V at the highest
