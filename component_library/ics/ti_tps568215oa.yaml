maker: Texas Instruments
datasheet: TPS568215OA datasheet, SLVSDU7
kind: regulator
# The mode pin is strapped for forced conduction and the middle current limit.
traits: {topology: buck, rectifier: synchronous, mode: constant_on_time, amplifier: undisclosed, sense: internal,
         light_load: forced, start: pre_bias, overload: hiccup, package: VQFN-18 (3.5x3.5)}
no_limit: ambient_max duty_limit window_esr
offer: {date: 2026-05-21, source: LCSC catalogue}
footprint: Package_DFN_QFN:Texas_RNN0018A
parts:
  TPS568215OA:
    codes: [TPS568215OARNNT]
    offer: {ordering_code: TPS568215OARNNR, lcsc: C3188537, price: 5.2078, stock: 8}
pins_page: 3
layout_page: 25
pins:
  2: {name: VIN, net: switch.D, side: left, min: [-0.3, 4], max: [20, 4]}
  11: {name: VIN, net: switch.D, side: left, min: [-0.3, 4], max: [20, 4]}
  15: {name: EN, net: EN, side: left, unused: open, sources: uvlo_current + uvlo_hysteresis_current,
       runs_above: uvlo_threshold_max, min: [-0.3, 4], max: [6.5, 4]}
  17: {name: VREG5, net: VCC, side: left, drives: gate_voltage, min: [-0.3, 4], max: [6, 4]}
  18: {name: MODE, net: STRAP, side: left, min: [-0.3, 4], max: [6.5, 4]}
  14: {name: SS, net: SS, side: left, unused: open, min: [-0.3, 4], max: [6.5, 4]}
  16: {name: PGOOD, net: PGOOD, side: left, unused: open, min: [-0.3, 4], max: [6.5, 4]}
  1: {name: BOOT, net: BOOT, side: right, drives: gate_voltage, to: switch.S, min: [-0.3, 4], max: [6.5, 4]}
  6: {name: SW, net: switch.S, side: right, min: [-2, 4], max: [19, 4]}
  7: {name: SW, net: switch.S, side: right, min: [-2, 4], max: [19, 4]}
  13: {name: FB, net: FB, side: right, min: [-0.3, 4], max: [6.5, 4]}
  3: {name: PGND, net: ICGND, side: bottom}
  4: {name: PGND, net: ICGND, side: bottom}
  5: {name: PGND, net: ICGND, side: bottom}
  8: {name: PGND, net: ICGND, side: bottom}
  9: {name: PGND, net: ICGND, side: bottom}
  10: {name: PGND, net: ICGND, side: bottom}
  12: {name: AGND, net: ICGND, side: bottom}
blocks:
  - valley_limit
  - strap_resistor
  - divider
  - title: Feedback
    source: TPS568215OA datasheet, SLVSDU7, p. 20, table 5
    when: vout > 1.8
    optional: true
    parts:
      c_ff: {kind: capacitor, label: Feed-forward capacitor, value: 150 pF, nets: [OUT_HIGH, FB]}
  - soft_start_fixed
  - hiccup_timer
  - enable_divider
  - bootstrap_fixed
  - title: Decoupling
    parts:
      c_vcc: {kind: capacitor, label: VREG5 capacitor, value: 4.7 µF, nets: [VCC, ICGND], page: 15}
settings:
  page: 15
  fsw_fixed: [800e3, 400e3, 1200e3]
  strap_resistance: [20e3, 10e3, 51e3]
  strap_top_resistance: [120e3, 200e3, 180e3]
window:
  - inductance: [(0.25 + 0.2 * vout) / (1.5 * fsw), 1.5 * (0.2 + 0.3 * vout) / fsw]
    page: 20
    note: lines along the least and most of table 5, give or take an E6 step
  - {when: vout < 1.2 and fsw < 600e3, capacitance: [300e-6, ~], page: 20, note: table 5}
  - {when: vout < 1.2 and fsw < 1e6 or vout < 3.3 and fsw < 600e3, capacitance: [100e-6, ~], page: 20, note: table 5}
figures:
  vin: [4.5, ~, 17, 4]
  vout: [0.6, ~, 5.5, 1]
  iout: [~, ~, 8, 1]
  pin_voltage: [~, ~, 19, 4, absolute maximum of SW]
  tj: [-40, ~, 150, 4, operating]
  thermal_shutdown: [~, 160, ~, 6]
  rth_ja: [~, 42.3, ~, 5]
  lockout_start: [4.1, 4.3, 4.5, 6]
  lockout_stop: [3.34, 3.57, 3.8, 6]
  fsw_fixed: [~, 800e3, ~, 15]
  oscillator: [724e3, 809e3, 887e3, 7, "derived: 310 to 380 ns from 12 V to 3.3 V"]
  quiescent_current: [~, 850e-6, ~, 6]
  gate_voltage: [4.58, 4.7, 4.83, 6]
  switch_rds_on: [~, 0.019, ~, 6]
  rectifier_rds_on: [~, 9.4e-3, ~, 6]
  on_time: [~, 54e-9, ~, 7]
  off_time: [~, ~, 310e-9, 7]
  vref: [0.594, 0.6, 0.606, 6]
  divider_resistance: [~, 10e3, ~, 20]
  window_capacitance: [88e-6, ~, 500e-6, 20, table 5]
  input_capacitance: [40e-6, ~, ~, 21]
  valley_limit: [8, 9.4, 10.8, 6]
  reverse_current_limit: [~, 3, ~, 6]
  hiccup_under: [~, 0.68, ~, 6]
  hiccup_wait: [~, 1e-3, ~, 17]
  hiccup_rest: [~, 7e-3, ~, 17]
  soft_start_time: [~, 1.045e-3, ~, 7]
  enable_voltage: [~, ~, 6.5, 4, absolute maximum]
  uvlo_threshold: [1.175, 1.225, 1.3, 6]
  uvlo_threshold_falling: [1.025, 1.104, 1.15, 6]
  uvlo_current: [0.35e-6, 1.91e-6, 2.95e-6, 6]
  uvlo_hysteresis_current: [~, 2.287e-6, ~, 17]
  bootstrap_capacitance: [~, 0.1e-6, ~, 3]
