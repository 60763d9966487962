include ../common/lesson.mk

.PHONY: accuracy sweep

accuracy: $(PROGRAM)
	@$(python) matplotlib tools/accuracy.py $(PROGRAM) "$(results)"

# Without a GPU there is nothing to time, and the model works alone.
SWEPT := derivative_x derivative_y heat2d heat3d
sweep: $(PROGRAM)
ifeq ($(BACKEND),gpu)
	@mkdir -p "$(results)/sweep"
	@for problem in $(SWEPT); do \
	  echo "Timing each shape of block for $$problem"; \
	  $(PROGRAM) --sweep --problem $$problem --rung $$(case $$problem in (heat*) echo heat_;; esac)naive \
	    --steps 1 --csv "$(results)/sweep/$$problem.csv" $(ARGS) >/dev/null || exit; \
	done
endif
	@$(python) matplotlib tools/sweep.py $(if $(filter gpu,$(BACKEND)),--measured) "$(results)" $(SWEPT)
