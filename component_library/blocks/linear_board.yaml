# What the board of a linear regulator may have, beside the blocks that its record lists.
title: Every linear board
uses: [outer_enable, dc_input, linear_divider, floating_divider, set_resistor]
