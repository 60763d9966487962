# The lesson's program again, with one more rung. PTX= names kernels that were compiled elsewhere.
FLANG ?= flang
FORTRAN_PROGRAM := $(HERE)/lesson_fortran
export FLANG
export override PTX := $(value PTX)

$(FORTRAN_PROGRAM): $(OBJECTS) $(HERE)/fortran/03_two_pass_fortran.cu.o $(COMMON_OBJECTS) $(HERE)/objects
	$(quietly)$(link)

.PHONY: fortran
fortran: $(if $(filter gpu,$(BACKEND)),$(FORTRAN_PROGRAM))
	@NVCC='$(NVCC_HOST) $(GENCODE)' sh fortran/compare.sh $(FORTRAN_PROGRAM) "$(results)/fortran" $(ARGS)
