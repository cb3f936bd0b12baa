# Pin numbers and footprints of the parts that have no record in ics/. The first row that fits a part is used.
#   kind, package, mpn   patterns for the whole of each. A package is in upper case, without spaces or hyphens.
#   traits               patterns for the whole of each trait
#   diameter             of a can, or the width of its base, in mm
#   pins                 each terminal's pads. The ends 1 and 2 need none; 1 is a capacitor's positive.
#   footprint            from KiCad 9's library. \1 is the first group of `mpn`, or else of `package`.
# The pins are those of KiCad 9's symbols with that footprint, of which `like` names one. A package in which
# those symbols differ, such as a single diode's DPAK, has no row.

# Only the plain names: a TO-247-4, a SOT-23-6 or a GaN transistor has other pins.
- {kind: mosfet, traits: &single {technology: 'Si|', configuration: 'single|'}, package: 'TO220(AB|3|3L)?',
   pins: &gds {G: [1], D: [2], S: [3]}, footprint: 'Package_TO_SOT_THT:TO-220-3_Vertical', like: BUZ11}
- {kind: mosfet, traits: *single, package: 'TO220FP?(3|3L)?', pins: *gds,
   footprint: 'Package_TO_SOT_THT:TO-220F-3_Vertical', like: IRLIZ44N}
- {kind: mosfet, traits: *single, package: 'TO247(AC|3|3L)?', pins: *gds,
   footprint: 'Package_TO_SOT_THT:TO-247-3_Vertical', like: C3M0065090D}
- {kind: mosfet, traits: *single, package: 'DPAK|TO252(AA|2|2L|3)?(\(DPAK\))?', pins: *gds,
   footprint: 'Package_TO_SOT_SMD:TO-252-2', like: IPD50R380CE}
- {kind: mosfet, traits: *single, package: 'D2PAK|TO263(AB|2|2L|3)?(\(D2PAK\))?', pins: *gds,
   footprint: 'Package_TO_SOT_SMD:TO-263-2', like: STB15N80K5}
- {kind: mosfet, traits: *single, package: 'SOT23(3|3L)?', pins: {G: [1], S: [2], D: [3]},
   footprint: 'Package_TO_SOT_SMD:SOT-23', like: 2N7002}
- {kind: mosfet, traits: *single, package: 'SOT223(3|4)?', pins: *gds,
   footprint: 'Package_TO_SOT_SMD:SOT-223-3_TabPin2', like: BSP89}
- {kind: mosfet, traits: *single, package: 'SO8|SOP8|SOIC8', pins: {S: [1, 2, 3], G: [4], D: [5, 6, 7, 8]},
   footprint: 'Package_SO:SOIC-8_3.9x4.9mm_P1.27mm', like: FDS2734}
- {kind: mosfet, traits: *single, package: 'DFN5X6|P?DFN8L?\(5X6\)|TDSON8', pins: &power_8 {S: [1, 2, 3], G: [4], D: [5]},
   footprint: 'Package_TO_SOT_SMD:TDSON-8-1', like: BSC026N08NS5}
- {kind: mosfet, traits: *single, mpn: 'CSD1\d{4}Q3A?T?', pins: *power_8,
   footprint: 'Package_SON:VSON-8_3.3x3.3mm_P0.65mm_NexFET', like: CSD17577Q3A}
# Each maker has its own land pattern at this size.
- {kind: mosfet, traits: {<<: *single, channel: 'N|'}, package: 'DFN3X3', pins: *power_8, like: SiS454DN}

- {kind: transistor, package: 'SOT23(3|3L)?', pins: {B: [1], E: [2], C: [3]},
   footprint: 'Package_TO_SOT_SMD:SOT-23', like: MMBT5551L}
- {kind: transistor, package: 'SOT223(3|4)?', pins: {B: [1], C: [2], E: [3]},
   footprint: 'Package_TO_SOT_SMD:SOT-223-3_TabPin2', like: PZTA42}

- {kind: diode|tvs|zener, package: '(?:DO214A[ABC]\()?(SM[ABC])(?:\(DO214A[ABC])?\)?', pins: &ka {K: [1], A: [2]},
   footprint: 'Diode_SMD:D_\1', like: B120-E3}
- {kind: diode|tvs|zener, package: 'SOD(123F?|128|323F?)L?', pins: *ka, footprint: 'Diode_SMD:D_SOD-\1', like: 1N4148W}
- {kind: diode, package: 'DO41', pins: *ka, footprint: 'Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal', like: 1N4001}
- {kind: diode, package: 'DO201AD', pins: *ka, footprint: 'Diode_THT:D_DO-201AD_P15.24mm_Horizontal', like: 1N5820}
- {kind: diode, traits: &one {configuration: single}, package: 'TO277A?', pins: {A: [1, 2], K: [3]},
   footprint: 'Package_TO_SOT_SMD:TO-277A', like: VS-6ESU06}
- {kind: diode, traits: *one, package: 'TO220(AC|2|2L)', pins: *ka,
   footprint: 'Package_TO_SOT_THT:TO-220-2_Vertical', like: MBR735}
- {kind: diode, traits: *one, package: 'TO247(2|2L)', pins: *ka,
   footprint: 'Package_TO_SOT_THT:TO-247-2_Vertical', like: C4D10120H}
# LCSC lists these with two leads. The plain name TO-220 does not say so.
- {kind: diode, traits: *one, package: TO220, pins: *ka, footprint: 'Package_TO_SOT_THT:TO-220-2_Vertical', like: MBR735,
   mpn: 'MBR1045G|MUR540|MUR8(60|80E|100E)G|STTH30R04D|(VT2045BP|VS-15TQ060|VS-30ETH06|VS-HFA06TB120|RHRP8120)-.*'}
# The footprint draws the cathode at pad 1, the tab.
- {kind: diode, traits: *one, package: POWERDI5, pins: *ka, footprint: 'Diode_SMD:D_PowerDI-5'}
# Both halves in parallel, on the pins of D_Dual_CommonCathode_AKA.
# A dual may have a common anode, so its number must mark the common cathode: of LCSC's
# pairs in these packages with such a number, 963 are listed as common cathode and 8 as common anode.
- {kind: diode, traits: &dual {configuration: dual}, package: 'TO220(AB|AB3|3|3L)?', pins: &aka {A: [1, 3], K: [2]},
   mpn: &common_cathode '.*\d[FL]?(?:CT|PT|WT)[GLSW]?(?:-.*)?|(?:VS-)?\d+C[PTW][QH]\d.*|VB?\d+C-.*',
   footprint: 'Package_TO_SOT_THT:TO-220-3_Vertical'}
- {kind: diode, traits: *dual, package: 'TO247(AC|AD|3|3L)?', mpn: *common_cathode, pins: *aka,
   footprint: 'Package_TO_SOT_THT:TO-247-3_Vertical'}
- {kind: diode, traits: *dual, package: 'DPAK|TO252(AA|2|2L|3)?(\(DPAK\))?', mpn: *common_cathode, pins: *aka,
   footprint: 'Package_TO_SOT_SMD:TO-252-2'}
- {kind: diode, traits: *dual, package: 'D2PAK|TO263(AB|2|2L|3)?(\(D2PAK\))?', mpn: *common_cathode, pins: *aka,
   footprint: 'Package_TO_SOT_SMD:TO-263-2'}
# Any diode with two leads will do for one that is only specified.
- {kind: diode|tvs, mpn: '', package: '', pins: *ka, like: 1N4148W}

- {kind: bridge, package: GBU, pins: {+: [1], AC1: [2], AC2: [3], '-': [4]},
   footprint: 'Diode_THT:Diode_Bridge_Vishay_GBU', like: GBU4A}
- {kind: bridge, package: 'ABS|SOPA4', mpn: 'ABS.*', pins: &dc_first {+: [1], '-': [2], AC1: [3], AC2: [4]},
   footprint: 'Diode_SMD:Diode_Bridge_Diotec_ABS', like: ABS10}
- {kind: bridge, package: 'SDIP4|DFS', mpn: 'DF\d+S.*', pins: *dc_first,
   footprint: 'Diode_SMD:Diode_Bridge_OnSemi_SDIP-4L', like: DF06S}
- {kind: bridge, package: TO269AA, pins: {AC1: [1], AC2: [2], +: [3], '-': [4]},
   footprint: 'Package_TO_SOT_SMD:TO-269AA', like: MB6S}

- {kind: mlcc, package: '0402', footprint: 'Capacitor_SMD:C_0402_1005Metric'}
- {kind: mlcc, package: '0603', footprint: 'Capacitor_SMD:C_0603_1608Metric'}
- {kind: mlcc, package: '0805', footprint: 'Capacitor_SMD:C_0805_2012Metric'}
- {kind: mlcc, package: '1206', footprint: 'Capacitor_SMD:C_1206_3216Metric'}
- {kind: mlcc, package: '1210', footprint: 'Capacitor_SMD:C_1210_3225Metric'}
- {kind: mlcc, package: '1812', footprint: 'Capacitor_SMD:C_1812_4532Metric'}
- {kind: mlcc, package: '2220', footprint: 'Capacitor_SMD:C_2220_5750Metric'}
- {kind: resistor|shunt, package: '0402', footprint: 'Resistor_SMD:R_0402_1005Metric'}
- {kind: resistor|shunt, package: '0603', footprint: 'Resistor_SMD:R_0603_1608Metric'}
- {kind: resistor|shunt, package: '0805', footprint: 'Resistor_SMD:R_0805_2012Metric'}
- {kind: resistor|shunt, package: '1206', footprint: 'Resistor_SMD:R_1206_3216Metric'}
- {kind: resistor|shunt, package: '1210', footprint: 'Resistor_SMD:R_1210_3225Metric'}
- {kind: resistor|shunt, package: '1812', footprint: 'Resistor_SMD:R_1812_4532Metric'}
- {kind: resistor|shunt, package: '2010', footprint: 'Resistor_SMD:R_2010_5025Metric'}
- {kind: resistor|shunt, package: '2512', footprint: 'Resistor_SMD:R_2512_6332Metric'}

# Up to 6.3 mm, the makers' land patterns for a can agree within 0.1 mm. Above that, these are KiCad's with the longest pads.
- {kind: polymer|electrolytic, package: SMDCAN, diameter: [4, 4.3], footprint: 'Capacitor_SMD:CP_Elec_4x5.8'}
- {kind: polymer|electrolytic, package: SMDCAN, diameter: [5, 5.3], footprint: 'Capacitor_SMD:CP_Elec_5x5.8'}
- {kind: polymer|electrolytic, package: SMDCAN, diameter: [6.3, 6.6], footprint: 'Capacitor_SMD:CP_Elec_6.3x7.7'}
- {kind: polymer|electrolytic, package: SMDCAN, diameter: [8, 8.3], footprint: 'Capacitor_SMD:CP_Elec_8x10.5'}
- {kind: polymer|electrolytic, package: SMDCAN, diameter: [10, 10.3], footprint: 'Capacitor_SMD:CP_Elec_10x10.5'}
# A leaded can's pitch is the usual one for its diameter in LCSC's catalogue.
- {kind: polymer|electrolytic, package: RADIAL, diameter: [5], footprint: 'Capacitor_THT:CP_Radial_D5.0mm_P2.00mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [6.3], footprint: 'Capacitor_THT:CP_Radial_D6.3mm_P2.50mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [8], footprint: 'Capacitor_THT:CP_Radial_D8.0mm_P3.50mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [10], footprint: 'Capacitor_THT:CP_Radial_D10.0mm_P5.00mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [12.5], footprint: 'Capacitor_THT:CP_Radial_D12.5mm_P5.00mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [13], footprint: 'Capacitor_THT:CP_Radial_D13.0mm_P5.00mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [16], footprint: 'Capacitor_THT:CP_Radial_D16.0mm_P7.50mm'}
- {kind: polymer|electrolytic, package: RADIAL, diameter: [18], footprint: 'Capacitor_THT:CP_Radial_D18.0mm_P7.50mm'}

- {kind: inductor, mpn: '(XAL(?:1010|1030|1060|1350|40[234]0|50[235]0|60[236]0|70[57]0|8080))-.*',
   footprint: 'Inductor_SMD:L_Coilcraft_\1-XXX'}
- {kind: inductor, mpn: '(XAL7030-(?:102|103|152|161|222|272|301|332|472|562|601|682|822))[A-Z]*',
   footprint: 'Inductor_SMD:L_Coilcraft_\1'}
- {kind: inductor, mpn: '(XAL1510-(?:103|153|223|333|472|682|822))[A-Z]*', footprint: 'Inductor_SMD:L_Coilcraft_\1'}
- {kind: inductor, mpn: '(XAL1580-(?:102|132|182|202|302|401|452|532|612|741))[A-Z]*',
   footprint: 'Inductor_SMD:L_Coilcraft_\1'}
- {kind: inductor, mpn: '(SRP2313AA|SRP5030T|SRP6060FA|SRN6045TA|SRN8040TA)-.*', footprint: 'Inductor_SMD:L_Bourns_\1'}
- {kind: inductor, mpn: 'SRP1770TA-.*', footprint: 'Inductor_SMD:L_Bourns_SRP1770TA_16.9x16.9mm'}
- {kind: inductor, mpn: 'SRN4018-.*', footprint: 'Inductor_SMD:L_Bourns-SRN4018'}
- {kind: inductor, mpn: 'SRN8040-.*', footprint: 'Inductor_SMD:L_Bourns-SRN8040_8x8.15mm'}
- {kind: inductor, mpn: '(SLF(?:10145|10165|12555|12565|12575))T-.*', footprint: 'Inductor_SMD:L_TDK_\1'}
- {kind: inductor, mpn: 'IHLP-?(1212|1616|2020|2525|3232|4040|5050|6767).*', footprint: 'Inductor_SMD:L_Vishay_IHLP-\1'}
- {kind: inductor, mpn: '(SWPA(?:25201[02]|301[025]|401[028]|402[06]|4030|5012|50[24]0|602[08]|604[05]|8040)S).*',
   footprint: 'Inductor_SMD:L_Sunlord_\1'}
- {kind: inductor, mpn: '(FXL(?:0412|0420|0518|0530|06(?:15|18|24|[345]0)|0840|10[345]0|13(?:[456]0|65)|1770|2213))-.*',
   footprint: 'Inductor_SMD:L_Changjiang_\1'}
- {kind: inductor, mpn: 'VLS2520.*', footprint: 'Inductor_SMD:L_1008_2520Metric'}
- {kind: fuse, mpn: '045[1-4][\d.]{3,4}\.?MRL', footprint: 'Fuse:Fuse_Littelfuse-NANO2-451_453'}
