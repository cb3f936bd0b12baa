maker: Texas Instruments
datasheet: TPS62840 datasheet, SLVSEC6D
kind: regulator
# Its on-time follows the input and output, and a hidden ramp ends the pause. MODE is tied low, to save power at light load.
traits: {topology: buck, rectifier: synchronous, mode: constant_on_time, amplifier: undisclosed, sense: internal,
         light_load: skip, overload: none}
no_limit: ambient_max vout_max on_time off_time duty_limit window_esr bootstrap_capacitance
groups:
  vson:
    package: VSON-8 (1.5x2)
    footprint: Package_SON:VSON-8_1.5x2mm_P0.5mm
    pins:
      2: {name: VIN, net: switch.D, side: left, min: [-0.3, 6], max: [7, 6]}
      4: {name: EN, net: EN, side: left, unused: VIN, runs_above: 1.1, min: [-0.3, 6], max: [6.5, 6]}
      3: {name: MODE, net: MODE, side: left, unused: ICGND, min: [-0.3, 6], max: [6.5, 6]}
      6: {name: STOP, net: STOP, side: left, unused: ICGND, min: [-0.3, 6], max: [6.5, 6]}
      5: {name: VSET, net: STRAP, side: left, unused: ICGND, min: [-0.3, 6], max: [3.6, 6]}
      7: {name: SW, net: switch.S, side: right, min: [-0.3, 6], max: [7, 6, that of VIN]}
      8: {name: VOS, net: FB, side: right, min: [-0.3, 6], max: [3.7, 6]}
      1: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 105.6, ~, 6]
  chip_scale:
    package: DSBGA-6 (1x1.5)
    footprint: Package_BGA:Texas_DSBGA-6_0.95x1.488mm_Layout2x3_P0.4mm
    pins:
      B1: {name: VIN, net: switch.D, side: left, min: [-0.3, 6], max: [7, 6]}
      C1: {name: EN, net: EN, side: left, unused: VIN, runs_above: 1.1, min: [-0.3, 6], max: [6.5, 6]}
      C2: {name: VSET, net: STRAP, side: left, unused: ICGND, min: [-0.3, 6], max: [3.6, 6]}
      B2: {name: SW, net: switch.S, side: right, min: [-0.3, 6], max: [7, 6, that of VIN]}
      A2: {name: VOS, net: FB, side: right, min: [-0.3, 6], max: [3.7, 6]}
      A1: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 133.4, ~, 6]
  high:
    figures:
      vout_fixed: [1.773, 1.8, 1.827, 8, "derived: ±1.5 %"]
    settings:
      page: 13
      vout_fixed: [1.8, 1.9, 2.0, 2.1, 2.2, 2.3, 2.4, 2.5, 2.6, 2.7, 2.8, 2.9, 3.0, 3.1, 3.2, 3.3]
      strap_resistance: [0, 909, 1.74k, 2.87k, 4.32k, 6.04k, 8.45k, 11.5k, 15.8k, 21.5k, 28.7k, 38.3k, 52.3k, 71.5k, 102k, 267k]
  low:
    figures:
      vout_fixed: [0.784, 0.8, 0.816, 8, "derived: ±2 %"]
    settings:
      page: 13
      vout_fixed: [0.8, 0.85, 0.9, 0.95, 1.0, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.35, 1.4, 1.45, 1.5, 1.55]
      strap_resistance: [0, 909, 1.74k, 2.87k, 4.32k, 6.04k, 8.45k, 11.5k, 15.8k, 21.5k, 28.7k, 38.3k, 52.3k, 71.5k, 102k, 267k]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  TPS62840DLC:
    in: vson high
    offer: {ordering_code: TPS62840DLCR, lcsc: C2071859, price: 1.0142, stock: 301}
  TPS62840YBG:
    in: chip_scale high
    offer: {ordering_code: TPS62840YBGR, lcsc: C2071139, price: 0.6282, stock: 5114}
  TPS62841DLC:
    in: vson low
    offer: {ordering_code: TPS62841DLCR, lcsc: C2860681, price: 0.9447, stock: 2668}
  TPS62841YBG:
    in: chip_scale low
    offer: {ordering_code: TPS62841YBGR, lcsc: C2071016, price: 1.4162, stock: 50}
pins_page: 5
layout_page: 28
blocks:
  - peak_valley_limit
  - fixed_output
  - strap_resistor
  - soft_start_fixed
figures:
  vin: [1.8, ~, 6.5, 6]
  iout: [~, ~, 0.75, 1]
  pin_voltage: [~, ~, 6.5, 6, absolute maximum of EN]
  tj: [-40, ~, 125, 6, operating]
  tj_absolute: [~, ~, 150, 6]
  thermal_shutdown: [~, 160, ~, 8]
  lockout_start: [~, 1.72, 1.8, 7]
  lockout_stop: [~, 1.45, 1.75, 7]
  fsw_fixed: [~, 1.8e6, ~, 8]
  quiescent_current: [~, 70e-6, 175e-6, 7, awake and not switching]
  sleep_current: [~, 92e-9, 530e-9, 7, "derived: into VIN and VOS together, up to 85 °C"]
  switch_rds_on: [~, 0.43, 0.6, 8, at 3.6 V]
  rectifier_rds_on: [~, 0.17, 0.24, 8, at 3.6 V]
  window_inductance: [2.2e-6, ~, 2.2e-6, 17, table 3]
  window_capacitance: [10e-6, ~, 22e-6, 17, table 3]
  input_capacitance: [4.7e-6, ~, ~, 5]
  current_limit: [1.0, 1.2, 1.4, 8]
  limit_delay: [~, 50e-9, ~, 8]
  soft_start_time: [~, 700e-6, 1200e-6, 8, the longest that it runs at its reduced current limit; 120 µs with no load]
  valley_limit: [~, 1.0, ~, 8]
