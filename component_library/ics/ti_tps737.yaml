maker: Texas Instruments
datasheet: TPS737 datasheet, SBVS067R
kind: linear
pins_page: 4
layout_page: 21
no_limit: ambient_max window_capacitance_max window_esr
traits: {topology: linear, pass_device: mos, output_capacitor: any, accuracy_over: line_load_temperature}
figures:
  vin: [2.2, ~, 5.5, 5]
  pin_voltage: [~, ~, 6, 5, absolute maximum]
  iout: [~, ~, 1, 5]
  least_load: [~, ~, 0, 5, 'derived: its load range starts at zero']
  current_limit: [1.05, 1.6, 2.2, 7]
  short_current: [~, 450 mA, ~, 7]
  accuracy: [~, ~, 3 %, 7, from 10 mA]
  line_regulation_per_volt: [~, 0.01 %/V, ~, 7]
  load_regulation_per_amp: [~, 0.002 %/mA, ~, 7]
  dropout: [~, 130 mV, 500 mV, 7]
  dropout_current: [~, 1, ~, 7]
  quiescent_current: [~, 400 µA, ~, 7, at 10 mA]
  ground_current: [~, 1300 µA, ~, 7]
  ground_current_load: [~, 1, ~, 7]
  input_capacitance: [~, 1 µF, ~, 17]
  output_capacitance: [1.0 µF, ~, ~, 4]
  noise_share: [~, 0.0027 %, ~, 7, 'derived: 27 µV for each volt; with 10 µF at the output']
  noise_band: [10, ~, 100 kHz, 7]
  rejection_100hz: [~, 58, ~, 7, at 1 A]
  rejection_10khz: [~, 37, ~, 7, at 1 A]
  start_time: [~, 600 µs, ~, 7]
  enable_high: [1.7, ~, ~, 7]
  tj: [-40, ~, 125, 5]
  tj_absolute: [~, ~, 150, 5]
  thermal_shutdown: [~, 160, ~, 7]
groups:
  sot223:
    package: SOT-223-6
    footprint: Package_TO_SOT_SMD:SOT-223-6
    pins:
      1: {name: IN, net: VIN, side: left, min: [-0.3, 5], max: [6, 5]}
      5: {name: EN, net: EN, side: left, unused: VIN, runs_above: enable_high_min, min: [-0.3, 5], max: [6, 5]}
      2: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 5], max: [5.5, 5]}
      3: {name: GND, net: ICGND, side: bottom}
      6: {name: GND, net: ICGND, side: bottom}
    figures: {rth_ja: [~, 53.1, ~, 6]}
  vson:
    package: VSON-8 (3x3)
    footprint: Package_DFN_QFN:Texas_DRB0008A
    pins:
      8: {name: IN, net: VIN, side: left, min: [-0.3, 5], max: [6, 5]}
      5: {name: EN, net: EN, side: left, unused: VIN, runs_above: enable_high_min, min: [-0.3, 5], max: [6, 5]}
      1: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 5], max: [5.5, 5]}
      2: {name: NC, net: open, side: right}
      6: {name: NC, net: open, side: right}
      7: {name: NC, net: open, side: right}
      4: {name: GND, net: ICGND, side: bottom}
      9: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 49.5, ~, 6]
      rth_jc: [~, 8.6, ~, 6]
  adjustable:
    traits: {setting: divider}
    figures:
      vref: [~, 1.204, ~, 7]
      feedback_current: [~, 0.1 µA, 0.6 µA, 7]
      divider_resistance: [~, 30.1 kΩ, ~, 14, for 3.3 V]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  TPS73701DCQ:
    in: sot223 adjustable
    offer: {ordering_code: TPS73701DCQR, lcsc: C56848, price: 0.4651, stock: 4286}
    pins:
      4: {name: FB, net: FB, side: right, min: [-0.3, 5], max: [6, 5]}
  TPS73701DRB:
    in: vson adjustable
    offer: {ordering_code: TPS73701DRBR, lcsc: C129335, price: 0.541, stock: 5785}
    pins:
      3: {name: FB, net: FB, side: right, min: [-0.3, 5], max: [6, 5]}
  TPS73718DCQ:
    in: sot223
    offer: {ordering_code: TPS73718DCQR, lcsc: C2863720, price: 0.864, stock: 25}
    traits: {setting: fixed}
    pins:
      4: {name: NR, net: open, side: right}
    figures: {vout_fixed: [~, 1.8, ~, 14]}
  TPS73733DCQ:
    in: sot223
    offer: {ordering_code: TPS73733DCQR, lcsc: C31334, price: 0.2471, stock: 9704}
    traits: {setting: fixed}
    pins:
      4: {name: NR, net: open, side: right}
    figures: {vout_fixed: [~, 3.3, ~, 14]}
