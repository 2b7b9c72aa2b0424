"""python -m fitting.writer DATA --work DIR"""

import argparse
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from transformers import (
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    DataCollatorForSeq2Seq,
    Trainer,
    TrainingArguments,
    set_seed,
)

from fitting.writer_data import read_pairs
from odnlg_ros.hub import REVISIONS
from odnlg_ros.script.prompt import ADAPTER, BASE_MODEL, Prompter

RANK, EPOCHS, BATCH_SIZE, LEARNING_RATE = 8, 2, 8, 1e-3
QUICK_ON_A_CPU = {
    "dropout_rate": 0.0,
    "attn_implementation": "eager",
    "dense_act_fn": "gelu_pytorch_tanh",  # The model's own function, in one kernel.
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the adapter of the built-in writer.")
    parser.add_argument("data", type=Path, help="the folder of corpora and rewrites")
    parser.add_argument("--work", type=Path, required=True, help="keeps checkpoints to resume from")
    args = parser.parse_args()
    set_seed(0)
    revision, prompter = REVISIONS[BASE_MODEL], Prompter()
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL, revision=revision)
    examples = [
        tokenizer(prompter.prompt(excerpt), text_target=prompter.target(target))
        for excerpt, target in read_pairs(args.data)
    ]
    base = AutoModelForSeq2SeqLM.from_pretrained(
        BASE_MODEL, revision=revision, dtype=torch.bfloat16, **QUICK_ON_A_CPU
    )
    lora = LoraConfig(
        task_type="SEQ_2_SEQ_LM", r=RANK, lora_alpha=2 * RANK, target_modules=["q", "k", "v", "o"]
    )
    model = get_peft_model(base, lora)
    settings = TrainingArguments(
        args.work,
        num_train_epochs=EPOCHS,
        per_device_train_batch_size=BATCH_SIZE,
        learning_rate=LEARNING_RATE,
        warmup_steps=10,
        lr_scheduler_type="warmup_stable_decay",
        lr_scheduler_kwargs={"num_decay_steps": 120, "decay_type": "linear"},
        train_sampling_strategy="group_by_length",
        use_cpu=not torch.cuda.is_available(),
        bf16=True,
        logging_steps=20,
        save_steps=20,
    )
    trainer = Trainer(model, settings, DataCollatorForSeq2Seq(tokenizer), examples)
    trainer.train(resume_from_checkpoint=any(args.work.glob("checkpoint-*")))
    lora.save_pretrained(ADAPTER)
    weights = {name: value.half() for name, value in get_peft_model_state_dict(model).items()}
    save_file(weights, ADAPTER / "adapter_model.safetensors")


if __name__ == "__main__":
    main()
