VENDOR = nppif:npp.h
# Most rungs here hold a kernel for each of 17 widths.
MANY_KERNELS = yes
include ../common/lesson.mk

# Filters a picture. IN and OUT start from the folder where make was typed.
.PHONY: image
# $(value) keeps a $ in a file's name from being read as a variable.
export override IN := $(value IN)
export override OUT := $(value OUT)
image: $(PROGRAM)
	@$(python) 'numpy pillow' tools/picture.py --program=$(PROGRAM) --folder="$$TYPED_IN" \
	  --filter="$$FILTER" --rung="$$RUNG" -- "$$IN" "$$OUT"
