maker: Texas Instruments
datasheet: TPS6213x datasheet, SLVSAG7E
kind: regulator
# Its on-time follows the input and output, and a hidden ramp ends the pause.
traits: {topology: buck, rectifier: synchronous, mode: constant_on_time, amplifier: undisclosed, sense: internal,
         light_load: skip, least_pulse: stretches, start: pre_bias, overload: none, package: VQFN-16 (3x3)}
no_limit: ambient_max off_time duty_limit window_esr bootstrap_capacitance
groups:
  adjustable:
    figures:
      vref: [0.7856, 0.8, 0.8144, 6]
      feedback_current: [~, 1e-9, 100e-9, 6]
      divider_resistance: [~, ~, 400e3, 14]
  fixed:
    pins:
      14: {name: VOS, net: FB, side: right, min: [-0.3, 5], max: [7, 5]}
      5: {name: FB, net: ICGND, side: bottom}
offer: {date: 2026-05-21, source: LCSC catalogue}
footprint: Package_DFN_QFN:VQFN-16-1EP_3x3mm_P0.5mm_EP1.68x1.68mm_ThermalVias
parts:
  TPS62130:
    in: adjustable
    codes: [TPS62130RGT, TPS62130RGTT]
    offer: {ordering_code: TPS62130RGTR, lcsc: C43590, price: 0.8058, stock: 8113}
  TPS62130A:
    in: adjustable
    codes: [TPS62130ARGT, TPS62130ARGTT]
    offer: {ordering_code: TPS62130ARGTR, lcsc: C337502, price: 0.4958, stock: 6043}
  TPS62131:
    in: fixed
    offer: {ordering_code: TPS62131RGTR, lcsc: C2072603, price: 1.1078, stock: 1001}
    figures:
      vout_fixed: [1.7676, 1.8, 1.8324, 6, "derived: the reference's ±1.8 %"]
  TPS62132:
    in: fixed
    offer: {ordering_code: TPS62132RGTR, lcsc: C81563, price: 1.1353, stock: 532}
    figures:
      vout_fixed: [3.2406, 3.3, 3.3594, 6, "derived: the reference's ±1.8 %"]
  TPS62133:
    in: fixed
    offer: {ordering_code: TPS62133RGTR, lcsc: C73973, price: 1.0578, stock: 3929}
    figures:
      vout_fixed: [4.91, 5.0, 5.09, 6, "derived: the reference's ±1.8 %"]
pins_page: 4
layout_page: 30
pins:
  11: {name: PVIN, net: switch.D, side: left, min: [-0.3, 5], max: [20, 5]}
  12: {name: PVIN, net: switch.D, side: left, min: [-0.3, 5], max: [20, 5]}
  10: {name: AVIN, net: VIN, side: left, min: [-0.3, 5], max: [20, 5]}
  13: {name: EN, net: EN, side: left, unused: VIN, runs_above: 0.9, min: [-0.3, 5], max: [20, 5, "derived: that of VIN"]}
  9: {name: SS/TR, net: SS, side: left, swings: soft_start_voltage, min: [-0.3, 5], max: [20, 5, "derived: that of VIN"]}
  8: {name: DEF, net: DEF, side: left, unused: ICGND, min: [-0.3, 5], max: [7, 5]}
  4: {name: PG, net: PGOOD, side: left, unused: open, min: [-0.3, 5], max: [7, 5]}
  1: {name: SW, net: switch.S, side: right, min: [-0.3, 5], max: [20, 5, "derived: that of VIN"]}
  2: {name: SW, net: switch.S, side: right, min: [-0.3, 5], max: [20, 5, "derived: that of VIN"]}
  3: {name: SW, net: switch.S, side: right, min: [-0.3, 5], max: [20, 5, "derived: that of VIN"]}
  14: {name: VOS, net: OUT_HIGH, side: right, min: [-0.3, 5], max: [7, 5]}
  7: {name: FSW, net: STRAP, side: right, unused: ICGND, min: [-0.3, 5], max: [7, 5]}
  5: {name: FB, net: FB, side: right, min: [-0.3, 5], max: [7, 5]}
  6: {name: AGND, net: ICGND, side: bottom}
  15: {name: PGND, net: ICGND, side: bottom}
  16: {name: PGND, net: ICGND, side: bottom}
  17: {name: PAD, net: ICGND, side: bottom}
blocks:
  - peak_valley_limit
  - fixed_output
  - divider
  - {title: Timing, when: strap_code > 0, joins: {STRAP: OUT_HIGH}}
  - soft_start_capacitor
  - title: Decoupling
    optional: true
    parts:
      c_vin: {kind: capacitor, label: AVIN bypass capacitor, value: 100 nF, nets: [VIN, ICGND], page: 16}
settings:
  page: 4
  fsw_fixed: [1.25e6, 2.5e6]
  strap_code: [1, 0]
window:
  - {when: fsw < 2e6, inductance: [2.2e-6, ~], page: 11}
figures:
  vin: [3, ~, 17, 5]
  vout: [0.9, ~, 6, 6]
  iout: [~, ~, 3, 1]
  pin_voltage: [~, ~, 20, 5, absolute maximum]
  tj: [-40, ~, 125, 5, operating]
  tj_absolute: [~, ~, 150, 5]
  thermal_shutdown: [~, 160, ~, 6]
  rth_ja: [~, 45, ~, 5]
  rth_jc: [~, 4.5, ~, 5]
  lockout_start: [~, 2.9, ~, 6, "derived: 2.7 V and its hysteresis of 200 mV"]
  lockout_stop: [2.6, 2.7, 2.8, 6]
  fsw_fixed: [~, 1.25e6, ~, 4]
  quiescent_current: [~, 17e-6, 30e-6, 6]
  switch_rds_on: [~, 0.09, 0.17, 6]
  rectifier_rds_on: [~, 0.04, 0.07, 6]
  on_time: [~, 80e-9, ~, 11]
  window_inductance: [1e-6, ~, 3.3e-6, 14, table 4]
  window_capacitance: [22e-6, ~, 100e-6, 14, what table 4 allows with each inductor]
  input_capacitance: [10e-6, ~, ~, 16]
  current_limit: [3.6, 4.2, 4.9, 6]
  limit_delay: [~, 30e-9, ~, 12, "from equation 5"]
  soft_start_current: [2.3e-6, 2.5e-6, 2.7e-6, 6]
  soft_start_voltage: [~, 1.25, ~, 16, "from equation 10"]
  valley_limit: [~, 3.5, ~, 12]
