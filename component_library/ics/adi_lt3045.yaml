maker: Analog Devices
datasheet: LT3045 datasheet, revision C
kind: linear
pins_page: 2
no_limit: ambient_max window_capacitance_max window_esr_min
traits: {topology: linear, setting: current, pass_device: pnp, output_capacitor: ceramic,
         accuracy_over: line_load_temperature}
pins:
  1: {name: IN, net: VIN, side: left, max: [22, 2]}
  2: {name: IN, net: VIN, side: left, max: [22, 2]}
blocks:
  - title: Bypass
    parts:
      c_set: {kind: capacitor, label: Noise capacitor, value: 0.47 µF, nets: [SET, ICGND], page: 3}
figures:
  vin: [2, ~, 20, 3]
  pin_voltage: [~, ~, 22, 2, absolute maximum]
  vout: [0, ~, 15, 3]
  iout: [~, ~, 500 mA, 3]
  set_current: [98 µA, 100 µA, 102 µA, 3]
  accuracy_volts: [~, ~, 2 mV, 3, offset from the SET pin]
  load_regulation: [~, 0.1 mV, 0.5 mV, 3]
  least_load: [~, ~, 10 µA, 4, its minimum; only under 1 V out]
  current_limit: [570 mA, 710 mA, 850 mA, 4]
  limit_headroom: [~, 12, ~, 4]
  high_headroom: [~, 20, ~, 4]
  high_headroom_limit: [230 mA, 330 mA, 430 mA, 4]
  dropout: [~, 260 mV, 450 mV, 3]
  dropout_current: [~, 500 mA, ~, 3]
  dropout_light: [~, 220 mV, 330 mV, 3]
  dropout_light_current: [~, 50 mA, ~, 3]
  quiescent_current: [~, 2.4 mA, 4 mA, 3, at 1 mA]
  ground_current: [~, 15 mA, 25 mA, 3, in dropout]
  ground_current_load: [~, 500 mA, ~, 3]
  input_capacitance: [~, 4.7 µF, ~, 12]
  output_capacitance: [10 µF, ~, ~, 13]
  window_esr: [~, ~, 20 mΩ, 13]
  noise: [~, 2.5 µV, ~, 3, with 0.47 µF on SET; 0.8 µV with 4.7 µF]
  noise_band: [10, ~, 100 kHz, 3]
  rejection_120hz: [~, 104, ~, 3, with 0.47 µF on SET]
  rejection_10khz: [~, 90, ~, 3]
  rejection_100khz: [~, 77, ~, 3]
  rejection_1mhz: [~, 76, ~, 3]
  start_time: [~, 55 ms, ~, 4, at 5 V out]
  enable_high: [1.32, ~, ~, 3, the maximum of its threshold]
  tj: [-40, ~, 125, 2]
  thermal_shutdown: [~, 165, ~, 4]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  LT3045EDD:
    offer: {ordering_code: 'LT3045EDD#TRPBF', lcsc: C514420, price: 4.8122, stock: 4767}
    package: DFN-10 (3x3)
    footprint: Package_DFN_QFN:DFN-10-1EP_3x3mm_P0.5mm_EP1.65x2.38mm
    pins:
      3: {name: EN/UV, net: EN, side: left, unused: VIN, runs_above: enable_high_min, max: [22, 2]}
      6: {name: PGFB, net: VIN, side: left, max: [22, 2]}
      10: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
      9: {name: OUTS, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
      7: {name: SET, net: SET, side: right, min: [-0.3, 2], max: [16, 2]}
      4: {name: PG, net: open, side: right}
      5: {name: ILIM, net: ICGND, side: bottom}
      8: {name: GND, net: ICGND, side: bottom}
      11: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 34, ~, 2]
      rth_jc: [~, 5.5, ~, 2]
  LT3045EMSE:
    offer: {ordering_code: 'LT3045EMSE#TRPBF', lcsc: C666577, price: 5.0544, stock: 2008}
    package: MSOP-12-EP
    footprint: Package_SO:MSOP-12-1EP_3x4.039mm_P0.65mm_EP1.651x2.845mm
    pins:
      3: {name: IN, net: VIN, side: left, max: [22, 2]}
      4: {name: EN/UV, net: EN, side: left, unused: VIN, runs_above: enable_high_min, max: [22, 2]}
      7: {name: PGFB, net: VIN, side: left, max: [22, 2]}
      12: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
      11: {name: OUT, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
      10: {name: OUTS, net: OUT_HIGH, side: right, min: [-0.3, 2], max: [16, 2]}
      8: {name: SET, net: SET, side: right, min: [-0.3, 2], max: [16, 2]}
      5: {name: PG, net: open, side: right}
      6: {name: ILIM, net: ICGND, side: bottom}
      9: {name: GND, net: ICGND, side: bottom}
      13: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 33, ~, 2]
      rth_jc: [~, 8, ~, 2]
