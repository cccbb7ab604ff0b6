title: netCDF4 wheels built against NumPy 1 cannot load under NumPy 2
when: {netcdf4: "<1.7.1", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/Unidata/netcdf4-python/pull/1317]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import netCDF4
  fails: [[netcdf4==1.6.5, numpy==2.0.0]]
  passes: [[netcdf4==1.6.5, numpy==1.26.4], [netcdf4==1.7.1.post2, numpy==2.0.0, as_of==2024-08-12]]
verified: {date: 2027-01-02, digest: "b394c3727bcfc26e"}
