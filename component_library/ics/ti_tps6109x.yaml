maker: Texas Instruments
datasheet: TPS6109x datasheet, SLVS484C
kind: regulator
preference: 41
traits: {topology: boost, rectifier: synchronous, mode: peak_current, amplifier: undisclosed, sense: internal,
         light_load: forced, overload: none, short: disconnects, soft_start: untimed, package: VQFN-16 (4x4)}
no_limit: iout_max on_time off_time duty_limit soft_start_time window_inductance_max window_capacitance_max window_esr_max
footprint: Package_DFN_QFN:Texas_RSA_VQFN-16-1EP_4x4mm_P0.65mm_EP2.7x2.7mm_ThermalVias
parts:
  TPS61090:
    offer: {ordering_code: TPS61090RSAR, lcsc: C206167, price: 1.9184, stock: 2815, date: 2026-05-21, source: LCSC catalogue}
pins_page: 3
layout_page: 19
pins:
  3: {name: SW, net: switch.D, side: left, min: [-0.3, 4], max: [7, 4]}
  4: {name: SW, net: switch.D, side: left, min: [-0.3, 4], max: [7, 4]}
  8: {name: VBAT, net: VIN, side: left, min: [-0.3, 4], max: [7, 4]}
  11: {name: EN, net: VIN, side: left, min: [-0.3, 4], max: [7, 4]}
  # SYNC is high to turn off the power-save mode, whose bursts the ripple figures do not cover.
  10: {name: SYNC, net: VIN, side: left, min: [-0.3, 4], max: [7, 4]}
  9: {name: LBI, net: LBI, side: left, unused: ICGND, min: [-0.3, 4], max: [3.6, 4]}
  1: {name: VOUT, net: OUT_HIGH, side: right, min: [-0.3, 4], max: [7, 4]}
  15: {name: VOUT, net: OUT_HIGH, side: right, min: [-0.3, 4], max: [7, 4]}
  16: {name: VOUT, net: OUT_HIGH, side: right, min: [-0.3, 4], max: [7, 4]}
  14: {name: FB, net: FB, side: right, min: [-0.3, 4], max: [7, 4]}
  12: {name: LBO, net: LBO, side: right, unused: open, min: [-0.3, 4], max: [7, 4]}
  2: {name: NC, net: open, side: right}
  13: {name: GND, net: ICGND, side: bottom}
  5: {name: PGND, net: switch.S, side: bottom}
  6: {name: PGND, net: switch.S, side: bottom}
  7: {name: PGND, net: switch.S, side: bottom}
  17: {name: PAD, net: switch.S, side: bottom}
blocks:
  - inner_limit
  - divider
  - feedforward_fixed
  - start_limit
ranges:
  r_bottom: [~, 500e3, 14]
figures:
  vin: [1.8, ~, 5.5, 4]
  lockout_start: [~, 1.6, ~, 11]
  lockout_stop: [~, 1.5, ~, 5]
  vout: [1.8, ~, 5.5, 4]
  pin_voltage: [~, ~, 7, 4, absolute maximum]
  ambient: [-40, ~, 85, 4]
  tj: [-40, ~, 125, 4, operating]
  tj_absolute: [~, ~, 150, 4]
  thermal_shutdown: [~, 140, ~, 5]
  rth_ja: [~, 38.1, ~, 20]
  fsw_fixed: [~, 600e3, ~, 4]
  oscillator: [500e3, 600e3, 700e3, 4]
  quiescent_current: [~, 20e-6, 45e-6, 5, "derived: both supplies"]
  switch_rds_on: [~, 0.055, ~, 4]
  rectifier_rds_on: [~, 0.055, ~, 4]
  vref: [0.49, 0.5, 0.51, 4]
  divider_resistance: [~, 200e3, ~, 14]
  feedforward_capacitance: [~, 10e-12, ~, 14]
  window_inductance: [2.2e-6, 6.8e-6, ~, 4]
  window_capacitance: [22e-6, 100e-6, ~, 4]
  window_esr: [0.03, ~, ~, 15]
  input_capacitance: [10e-6, ~, ~, 15]
  current_limit: [2, 2.2, 2.5, 4]
  start_limit: [~, 0.88, ~, 4, "derived: 0.4 times 2200 mA"]
