# The solver again, with a team of MPI ranks in place of one process.
MPICC ?= mpicc
have_mpi := $(shell command -v $(MPICC))

ifneq ($(have_mpi),)
  # Open MPI's and MPICH's wrappers both tell what they would add to a command.
  mpi_words := $(shell $(MPICC) -show)
  MPI_INCLUDE := $(filter -I%,$(mpi_words)) -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX
  MPI_LIBRARIES := $(filter -L% -l%,$(mpi_words)) $(patsubst -L%,-Xlinker -rpath=%,$(filter -L%,$(mpi_words)))
  MPI_OBJECTS := $(patsubst %,$(HERE)/%.o,$(wildcard mpi/*.c mpi/*.cu))
  MPI_SOLVER := $(HERE)/run_scene_mpi

  $(HERE)/mpi/settings: FORCE
	$(call record,$(mpi_words))

  $(MPI_OBJECTS): $(HERE)/mpi/settings
  $(MPI_OBJECTS): private C_FLAGS += $(MPI_INCLUDE)
  $(MPI_OBJECTS): private CU_FLAGS += $(MPI_INCLUDE)

  $(MPI_SOLVER): $(filter-out %/alone.c.o,$(SOLVER_OBJECTS)) $(MPI_OBJECTS) $(COMMON_OBJECTS) $(HERE)/objects
	$(quietly)$(link) $(MPI_LIBRARIES)

  SOLVER := $(MPI_SOLVER)
  export MPIRUN ?= mpirun
else
  $(info NP is skipped, and one process runs the scene: $(MPICC) was not found. Install Open MPI or \
    MPICH, as with: apt install libopenmpi-dev)
  export override NP :=
endif
