maker: Analog Devices
datasheet: LT3042 datasheet, revision C
kind: linear
pins_page: 2
no_limit: ambient_max window_capacitance_max window_esr_min
traits: {topology: linear, setting: current, pass_device: pnp, output_capacitor: ceramic,
         accuracy_over: line_load_temperature}
pins:
  1: {name: IN, net: VIN, side: left, max: [22, 2]}
  2: {name: IN, net: VIN, side: left, max: [22, 2]}
  3: {name: EN/UV, net: EN, side: left, unused: VIN, runs_above: enable_high_min, max: [22, 2]}
  6: {name: PGFB, net: VIN, side: left, max: [22, 2]}
  10: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
  9: {name: OUTS, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
  7: {name: SET, net: SET, side: right, min: [-0.3, 2], max: [16, 2]}
  4: {name: PG, net: open, side: right}
  5: {name: ILIM, net: ICGND, side: bottom}
  8: {name: GND, net: ICGND, side: bottom}
  11: {name: GND, net: ICGND, side: bottom}
blocks:
  - title: Bypass
    parts:
      c_set: {kind: capacitor, label: Noise capacitor, value: 0.47 µF, nets: [SET, ICGND], page: 3}
figures:
  vin: [2, ~, 20, 3]
  pin_voltage: [~, ~, 22, 2, absolute maximum]
  vout: [0, ~, 15, 3]
  iout: [~, ~, 200 mA, 3]
  set_current: [98 µA, 100 µA, 102 µA, 3]
  accuracy_volts: [~, ~, 2 mV, 3, offset from the SET pin]
  load_regulation: [~, 0.1 mV, 0.5 mV, 3]
  least_load: [~, ~, 10 µA, 4, its minimum; only under 1 V out]
  current_limit: [220 mA, 270 mA, 320 mA, 4]
  limit_headroom: [~, 12, ~, 4]
  high_headroom: [~, 20, ~, 4]
  high_headroom_limit: [130 mA, 180 mA, 250 mA, 4]
  dropout: [~, 350 mV, ~, 3]
  dropout_current: [~, 200 mA, ~, 3]
  dropout_light: [~, 220 mV, 300 mV, 3]
  dropout_light_current: [~, 50 mA, ~, 3]
  quiescent_current: [~, 2 mA, 3.5 mA, 3, at 1 mA]
  ground_current: [~, 7.6 mA, 13 mA, 3, in dropout]
  ground_current_load: [~, 200 mA, ~, 3]
  input_capacitance: [~, 4.7 µF, ~, 12]
  output_capacitance: [4.7 µF, ~, ~, 13]
  window_esr: [~, ~, 50 mΩ, 13]
  noise: [~, 1.9 µV, ~, 3, with 0.47 µF on SET; 0.8 µV with 4.7 µF]
  noise_band: [10, ~, 100 kHz, 3]
  rejection_120hz: [~, 104, ~, 4, with 0.47 µF on SET]
  rejection_10khz: [~, 91, ~, 4]
  rejection_100khz: [~, 78, ~, 4]
  rejection_1mhz: [~, 79, ~, 4]
  start_time: [~, 55 ms, ~, 4, at 5 V out]
  enable_high: [1.32, ~, ~, 4, the maximum of its threshold]
  tj: [-40, ~, 125, 2]
  thermal_shutdown: [~, 162, ~, 4]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  LT3042EDD:
    offer: {ordering_code: 'LT3042EDD#TRPBF', lcsc: C580010, price: 4.1485, stock: 2177}
    package: DFN-10 (3x3)
    figures:
      rth_ja: [~, 34, ~, 2]
      rth_jc: [~, 5.5, ~, 2]
  LT3042EMSE:
    offer: {ordering_code: 'LT3042EMSE#TRPBF', lcsc: C461518, price: 3.5381, stock: 629}
    package: MSOP-10-EP
    footprint: Package_SO:MSOP-10-1EP_3x3mm_P0.5mm_EP1.68x1.88mm
    figures:
      rth_ja: [~, 33, ~, 2]
      rth_jc: [~, 8, ~, 2]
