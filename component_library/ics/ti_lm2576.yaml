maker: Texas Instruments
datasheet: LM2576 datasheet, SNVS107C
kind: regulator
traits: {topology: buck, rectifier: diode, mode: voltage, amplifier: undisclosed, sense: internal,
         switch: bipolar, output_capacitor: tantalum, overload: none, package: D2PAK-5}
no_limit: ambient_max on_time off_time soft_start_time window_esr_max
footprint: Package_TO_SOT_SMD:TO-263-5_TabPin3
groups:
  adjustable:
    window:
      - inductance: ["max(47e-6, 13.3e-9 * vin_max / (vout * 680e-6))", ~]
        capacitance: [680e-6, ~]
        page: 15
        note: its least product of the two, with its example's capacitor
  high_voltage:
    pins:
      1: {name: VIN, net: switch.D, side: left, max: [63, 3]}
    figures:
      vin: [3.5, ~, 60, 3, "from figure 11 for the least input, at -50 °C"]
      vout: [1.23, ~, 57, 1]
      pin_voltage: [~, ~, 63, 3, absolute maximum]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  LM2576S-ADJ:
    in: adjustable
    offer: {ordering_code: LM2576SX-ADJ/NOPB, lcsc: C12619, price: 1.0997, stock: 2091}
    figures:
      vref: [1.18, 1.23, 1.28, 5]
      feedback_current: [~, 50e-9, 500e-9, 6]
  LM2576T-ADJ:
    in: adjustable
    package: TO-220-5
    footprint: Package_TO_SOT_THT:TO-220-5_Vertical
    offer: {ordering_code: LM2576T-ADJ/NOPB, lcsc: C9716, price: 0.933, stock: 148}
    figures:
      vref: [1.18, 1.23, 1.28, 5]
      feedback_current: [~, 50e-9, 500e-9, 6]
      rth_ja: [~, 65, ~, 6, with no heatsink and the least copper]
      rth_jc: [~, 2, ~, 6]
  LM2576S-3.3:
    offer: {ordering_code: LM2576SX-3.3/NOPB, lcsc: C14403, price: 1.0109, stock: 3142}
    figures:
      vout_fixed: [3.135, 3.3, 3.465, 3]
  LM2576S-5.0:
    offer: {ordering_code: LM2576SX-5.0/NOPB, lcsc: C34465, price: 1.2322, stock: 10331}
    figures:
      vout_fixed: [4.75, 5.0, 5.25, 4]
  LM2576S-12:
    offer: {ordering_code: LM2576S-12/NOPB, lcsc: C16671, price: 2.264, stock: 767}
    figures:
      vout_fixed: [11.4, 12, 12.6, 4]
  LM2576HVS-ADJ:
    in: adjustable high_voltage
    offer: {ordering_code: LM2576HVSX-ADJ/NOPB, lcsc: C38022, price: 1.5438, stock: 1808}
    figures:
      vref: [1.18, 1.23, 1.286, 5]
      feedback_current: [~, 50e-9, 500e-9, 6]
  LM2576HVS-5.0:
    in: high_voltage
    offer: {ordering_code: LM2576HVSX-5.0/NOPB, lcsc: C41906, price: 2.1817, stock: 1267}
    figures:
      vout_fixed: [4.75, 5.0, 5.275, 4]
pins_page: 24
layout_page: 11
pins:
  1: {name: VIN, net: switch.D, side: left, max: [45, 3]}
  5: {name: ON/OFF, net: ON_OFF, side: left, unused: ICGND, min: [-0.3, 3]}
  4: {name: Feedback, net: FB, side: right}
  2: {name: Output, net: switch.S, side: right, min: [-1, 3]}
  3: {name: Ground, net: ICGND, side: bottom}
blocks:
  - inner_limit
  - fixed_output
  - title: Feedback
    source: LM2576 datasheet, SNVS107C, p. 11
    when: not has.vout_fixed
    steps:
      - {equation: r_bottom_usual = 2e3, unit: Ω, means: Lower resistor of its test circuit}
      - {equation: r_top_usual = r_bottom_usual * above_reference / vref, unit: Ω, means: Upper resistor that goes with it}
  - divider
  - title: Decoupling
    obligations:
      - id: input-electrolytic
        text: For stable operation its maker asks for an electrolytic close to its input, of at least
        value: 100e-6
        unit: F
ranges:
  r_bottom: [1e3, 5e3, 14]
figures:
  vin: [3.5, ~, 40, 3, "from figure 11 for the least input, at -50 °C"]
  vout: [1.23, ~, 37, 1]
  iout: [~, ~, 3, 1]
  pin_voltage: [~, ~, 45, 3, absolute maximum]
  tj: [-40, ~, 125, 3, operating]
  tj_absolute: [~, ~, 150, 3]
  rth_ja: [~, 32, ~, 6, on 1.6 square inches of copper]
  fsw_fixed: [~, 52e3, ~, 6]
  oscillator: [42e3, 52e3, 63e3, 6]
  quiescent_current: [~, 5e-3, 10e-3, 6]
  switch_rds_on: [~, 0.467, 0.667, 6, "derived: its saturation voltage over 3 A"]
  switch_knee: [~, 0.9, ~, 8, from figure 9 at -55 °C and no current]
  duty_limit: [0.93, 0.98, ~, 6]
  window_inductance: [47e-6, ~, 2200e-6, 16, the span of its table of inductors]
  window_capacitance: [100e-6, ~, 2200e-6, 15, page 12 gives the least]
  window_esr: [0.03, ~, ~, 18]
  current_limit: [3.5, 5.8, 7.5, 6]
  foldback_ratio: [~, 4.7, ~, 6, "derived: from 52 kHz to about 11 kHz"]
  foldback_until: [~, 0.6, ~, 6, "derived: the output is 40 % low"]
