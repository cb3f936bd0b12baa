maker: Texas Instruments
datasheet: TLV758P datasheet, SBVS351D
kind: linear
pins_page: 3
layout_page: 23
no_limit: ambient_max window_esr
traits: {topology: linear, setting: divider, pass_device: mos, output_capacitor: ceramic, accuracy_over: temperature}
figures:
  vin: [1.5, ~, 6.0, 5]
  pin_voltage: [~, ~, 6.5, 4, absolute maximum]
  lockout_start: [1.21, 1.33, 1.47, 6]
  vout: [1.2, ~, 5.5, 6, the range of its dropout; it can be set down to 0.55 V]
  iout: [~, ~, 500 mA, 5]
  least_load: [~, ~, 0, 5, 'derived: its load range starts at zero']
  current_limit: [530 mA, 720 mA, 865 mA, 6]
  short_current: [~, 350 mA, ~, 6]
  vref: [~, 0.55, ~, 6]
  accuracy: [~, ~, 1.5 %, 6]
  feedback_current: [~, 0.01 µA, 0.1 µA, 6]
  line_regulation: [~, 2 mV, 7.5 mV, 6]
  load_regulation: [~, 15 mV, ~, 6, 'derived: 0.030 V/A at 500 mA']
  dropout: [~, 285 mV, 400 mV, 6, from 1.2 V out; 130 mV from 3.3 V]
  dropout_current: [~, 500 mA, ~, 6]
  quiescent_current: [~, 25 µA, 35 µA, 6]
  input_capacitance: [1 µF, ~, ~, 5]
  output_capacitance: [1 µF, ~, ~, 5]
  window_capacitance: [0.47 µF, ~, 220 µF, 5]
  noise: [~, 53 µV, ~, 6, at 0.9 V]
  noise_band: [10, ~, 100 kHz, 6]
  rejection_1khz: [~, 50, ~, 6, at 50 mA]
  rejection_100khz: [~, 45, ~, 6, at 50 mA]
  rejection_1mhz: [~, 30, ~, 6, at 50 mA]
  start_time: [~, 500 µs, ~, 6]
  enable_high: [1.0, ~, ~, 6]
  tj: [-40, ~, 125, 5]
  tj_absolute: [~, ~, 150, 4]
  thermal_shutdown: [~, 170, ~, 6]
offer: {date: 2026-05-21, source: LCSC catalogue}
parts:
  TLV75801PDBV:
    offer: {ordering_code: TLV75801PDBVR, lcsc: C2877852, price: 0.0721, stock: 94477}
    package: SOT-23-5
    footprint: Package_TO_SOT_SMD:SOT-23-5
    pins:
      1: {name: IN, net: VIN, side: left, min: [-0.3, 4], max: [6.5, 4]}
      3: {name: EN, net: EN, side: left, unused: VIN, runs_above: enable_high_min, min: [-0.3, 4], max: [6.5, 4]}
      5: {name: OUT, net: OUT_HIGH, side: right}
      4: {name: FB, net: FB, side: right, min: [-0.3, 4], max: [2, 4]}
      2: {name: GND, net: ICGND, side: bottom}
    figures: {rth_ja: [~, 176.9, ~, 5]}
  TLV75801PDRV:
    offer: {ordering_code: TLV75801PDRVR, lcsc: C2876308, price: 0.2122, stock: 7133}
    package: WSON-6 (2x2)
    footprint: Package_SON:WSON-6-1EP_2x2mm_P0.65mm_EP1x1.6mm
    pins:
      6: {name: IN, net: VIN, side: left, min: [-0.3, 4], max: [6.5, 4]}
      4: {name: EN, net: EN, side: left, unused: VIN, runs_above: enable_high_min, min: [-0.3, 4], max: [6.5, 4]}
      1: {name: OUT, net: OUT_HIGH, side: right}
      2: {name: FB, net: FB, side: right, min: [-0.3, 4], max: [2, 4]}
      5: {name: DNC, net: open, side: right}
      3: {name: GND, net: ICGND, side: bottom}
      7: {name: GND, net: ICGND, side: bottom}
    figures:
      rth_ja: [~, 80.3, ~, 5]
      rth_jc: [~, 20.8, ~, 5]
