maker: Texas Instruments
datasheet: TPS7A8101 datasheet, SBVS179B
kind: linear
pins_page: 3
layout_page: 16
no_limit: window_capacitance_max window_esr_min
traits: {topology: linear, setting: divider, pass_device: mos, output_capacitor: ceramic,
         accuracy_over: line_load_temperature, package: VSON-8 (3x3)}
footprint: Package_DFN_QFN:Texas_DRB0008A
pins:
  7: {name: IN, net: VIN, side: left, min: [-0.3, 4], max: [7, 4]}
  8: {name: IN, net: VIN, side: left, min: [-0.3, 4], max: [7, 4]}
  5: {name: EN, net: EN, side: left, unused: VIN, runs_above: enable_high_min}
  1: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 4], max: [7, 4]}
  2: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 4], max: [7, 4]}
  3: {name: FB, net: FB, side: right, min: [-0.3, 4], max: [3.6, 4]}
  6: {name: NR, net: BYP, side: right, min: [-0.3, 4], max: [3.6, 4]}
  4: {name: GND, net: ICGND, side: bottom}
  9: {name: GND, net: ICGND, side: bottom}
blocks:
  - title: Bypass
    parts:
      c_bypass: {kind: capacitor, label: Noise bypass capacitor, value: 470 nF, nets: [BYP, ICGND], page: 13}
      c_across_upper: {kind: capacitor, label: Noise capacitor across the upper resistor, value: 470 nF, nets: [OUT_HIGH, FB], page: 13}
figures:
  vin: [2.2, ~, 6.5, 4]
  pin_voltage: [~, ~, 7, 4, absolute maximum]
  lockout_start: [1.86, 2, 2.10, 5]
  vout: [0.8, ~, 6, 5]
  iout: [~, ~, 1, 4]
  least_load: [~, ~, 0, 4, 'derived: its load range starts at zero']
  current_limit: [1100 mA, 1400 mA, 2000 mA, 5]
  vref: [~, 0.8, ~, 5]
  accuracy: [~, ~, 3 %, 5, from 100 mA]
  feedback_current: [~, 0.02 µA, 1 µA, 5]
  divider_resistance: [~, 10 kΩ, ~, 13]
  dropout: [~, ~, 500 mV, 5]
  dropout_current: [~, 1, ~, 5]
  dropout_light: [~, ~, 250 mV, 5]
  dropout_light_current: [~, 500 mA, ~, 5]
  quiescent_current: [~, 60 µA, 100 µA, 5]
  ground_current: [~, ~, 350 µA, 5]
  ground_current_load: [~, 1, ~, 5]
  input_capacitance: [~, 10 µF, ~, 13]
  output_capacitance: [4.7 µF, 10 µF, ~, 14]
  window_esr: [~, ~, 1, 14]
  noise: [~, 23.5 µV, ~, 5]
  noise_band: [100, ~, 100 kHz, 5]
  rejection_100hz: [~, 80, ~, 5, at 750 mA]
  rejection_1khz: [~, 82, ~, 5, at 750 mA]
  rejection_10khz: [~, 78, ~, 5, at 750 mA]
  rejection_100khz: [~, 60, ~, 5, at 750 mA]
  rejection_1mhz: [~, 54, ~, 5, at 750 mA]
  start_time: [~, 80 ms, ~, 5]
  enable_high: [1.35, ~, ~, 5]
  ambient: [-40, ~, 125, 4]
  tj: [-40, ~, 125, 5]
  tj_absolute: [~, ~, 150, 4]
  thermal_shutdown: [~, 160, ~, 5]
  rth_ja: [~, 47.8, ~, 4]
  rth_jc: [~, 7.4, ~, 4]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  TPS7A8101DRB:
    offer: {ordering_code: TPS7A8101DRBR, lcsc: C465730, price: 0.5668, stock: 13197}
