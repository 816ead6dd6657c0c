game: cso
first: diamond
teams:
  star:
    spaces:
      B6: [headquarters, scif, barracks, squad, squad, decoy, decoy, enforcer, infiltrator, spy-decoy]
      C6: [extractor, engineer]
      A6: [refinery, engineer, engineer, researcher]
    stock: {}
  diamond:
    spaces:
      G1: [headquarters, scif, barracks, squad, squad, decoy, decoy, enforcer, infiltrator, spy-decoy]
      F1: [extractor, engineer]
      H1: [refinery, engineer, engineer, researcher]
    stock: {}
surveys:
- pair: 1
  ore: {trinite: 2, boxite: 1, oblite: 1}
  space: C6
- pair: 1
  ore: {trinite: 2, boxite: 1, oblite: 1}
  space: F1
- pair: 10
  ore: {trinite: 1, boxite: 1, oblite: 2}
- pair: 10
  ore: {trinite: 1, boxite: 1, oblite: 2}
- pair: 12
  ore: {trinite: 3, boxite: 1}
- pair: 12
  ore: {trinite: 3, boxite: 1}
- pair: 17
  ore: {boxite: 2}
- pair: 17
  ore: {boxite: 2}
- pair: 8
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 8
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 2
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 2
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 7
  ore: {trinite: 2, boxite: 1}
- pair: 7
  ore: {trinite: 2, boxite: 1}
- pair: 9
  ore: {trinite: 2}
- pair: 9
  ore: {trinite: 2}
- pair: 11
  ore: {boxite: 1, oblite: 2}
- pair: 11
  ore: {boxite: 1, oblite: 2}
- pair: 15
  ore: {trinite: 3}
- pair: 15
  ore: {trinite: 3}
- pair: 14
  ore: {trinite: 2, boxite: 2}
- pair: 14
  ore: {trinite: 2, boxite: 2}
- pair: 23
  ore: {oblite: 2}
- pair: 23
  ore: {oblite: 2}
- pair: 16
  ore: {boxite: 2, oblite: 1}
- pair: 16
  ore: {boxite: 2, oblite: 1}
- pair: 6
  ore: {trinite: 1, boxite: 2}
- pair: 6
  ore: {trinite: 1, boxite: 2}
- pair: 21
  ore: {trinite: 1, boxite: 2}
- pair: 21
  ore: {trinite: 1, boxite: 2}
- pair: 5
  ore: {boxite: 2}
- pair: 5
  ore: {boxite: 2}
- pair: 13
  ore: {trinite: 2, oblite: 1}
- pair: 13
  ore: {trinite: 2, oblite: 1}
- pair: 19
  ore: {oblite: 2}
- pair: 19
  ore: {oblite: 2}
- pair: 18
  ore: {trinite: 2, boxite: 2}
- pair: 18
  ore: {trinite: 2, boxite: 2}
- pair: 3
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 3
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 24
  ore: {trinite: 2}
- pair: 24
  ore: {trinite: 2}
- pair: 20
  ore: {boxite: 2, oblite: 2}
- pair: 20
  ore: {boxite: 2, oblite: 2}
- pair: 4
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 4
  ore: {trinite: 1, boxite: 1, oblite: 1}
- pair: 22
  ore: {oblite: 3}
- pair: 22
  ore: {oblite: 3}
formulas:
  refinery:
  - takes: {oblite: 1}
    gives: {coppium: 2}
  - takes: {trinite: 1, boxite: 1}
    gives: {ferrium: 2, titium: 1}
  - takes: {boxite: 1}
    gives: {titium: 2}
  - takes: {oblite: 1}
    gives: {ferrium: 1, titium: 1}
  - takes: {trinite: 1, boxite: 1}
    gives: {coppium: 3}
  - takes: {trinite: 1, oblite: 1}
    gives: {coppium: 3}
  - takes: {boxite: 1, oblite: 1}
    gives: {ferrium: 3}
  - takes: {trinite: 1, oblite: 1}
    gives: {titium: 3}
  factory:
  - takes: {titium: 1, coppium: 2}
    gives: {electrical: 3}
  - takes: {ferrium: 2, titium: 1}
    gives: {mechanical: 3}
  - takes: {ferrium: 1}
    gives: {mechanical: 1}
  - takes: {ferrium: 1, coppium: 1}
    gives: {mechanical: 1, electrical: 1}
  - takes: {ferrium: 1, coppium: 2}
    gives: {electrical: 4}
  - takes: {coppium: 1}
    gives: {electrical: 1}
  - takes: {titium: 1, coppium: 1}
    gives: {electrical: 2}
  - takes: {ferrium: 1, coppium: 1}
    gives: {mechanical: 2}
